"""Glossaries, and coining words into them."""

from tiptap.campaign.coining import coin, coin_into
from tiptap.campaign.confusion import Neighbour
from tiptap.campaign.entries import Coined, Row
from tiptap.campaign.glossary import CREW_PATH, Glossary

__all__ = ["CREW_PATH", "Coined", "Glossary", "Neighbour", "Row", "coin", "coin_into"]
