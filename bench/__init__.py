"""Runs planish and its peers side by side; `python3 -m bench --help` says how."""
