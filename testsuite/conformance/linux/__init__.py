"""The suites of check_linux.py."""
