"""Our fonts: finding, building and installing them, and checking others."""

from tiptap.typeset.font_files import REGULAR, TYPE, font_path, install_fonts, missing_glyphs

__all__ = ["REGULAR", "TYPE", "built_fonts", "font_path", "install_fonts", "missing_glyphs"]


def built_fonts() -> dict[str, bytes]:
    """Each font file by its name, freshly drawn."""
    from tiptap.typeset.font_building import build_fonts

    return build_fonts()
