"""Writes the tables in tests/cases/builtins, whose expected values come from exact arithmetic."""
