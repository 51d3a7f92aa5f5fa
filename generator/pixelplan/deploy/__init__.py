"""Pushes site/ to a GitHub Pages branch."""
