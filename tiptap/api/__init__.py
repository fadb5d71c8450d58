"""The public functions, and all else that the command line and the page ask of the library."""
