"""Reads the tables of cases that these tests write as text."""


def rows(table):
    """Each `text => expected` line, as test parameters."""
    return [tuple(map(str.strip, line.split("=>"))) for line in table.strip().splitlines()]
