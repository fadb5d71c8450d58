"""The words of Tip Tap and the English that maps onto them."""
