"""The table: messages between the game master and the players' phones, on a shared server."""
