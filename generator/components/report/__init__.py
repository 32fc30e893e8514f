"""The playtest report: findings first, then charts and tables."""

from generator.components.report.pages import render

__all__ = ["render"]
