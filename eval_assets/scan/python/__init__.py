"""Reads Python into the scan's own terms."""
