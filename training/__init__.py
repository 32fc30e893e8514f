"""Makes the second reader's weights and repertoire from the labelled wordings: python -m training"""
