"""From a picture's file to its pixels. The library that decodes a kind of file is imported only for one."""

from gridwalk.image.files.formats import is_picture
from gridwalk.image.files.pages import Page, read_page

__all__ = ["Page", "is_picture", "read_page"]
