title: nextcue
author: nextcue
version: VERSION
quarto-required: ">=1.7.0"
contributes:
  shortcodes:
    - nextcue.lua
