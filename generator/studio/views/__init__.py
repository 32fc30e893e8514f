"""The studio's pages. A GET renders a whole page; a POST changes something, and the page is fetched again."""
