"""Gathers pages, assets and downloads into whole sites."""
