# yaml-language-server: $schema=schemas/config.json

# Heads every page.
title: My Game

# Where the site will be published, so that links in the PDFs can lead there.
# address: https://example.org/my-game/

# The colour of links and buttons. It is darkened or lightened until it is easy to read.
accent: '#1f6f5c'

# Every PDF is printed in each of these sizes.
papers: [letter, a4]

# The built-in systems that come along. With [], the site is yours alone, and builds fastest.
systems: [toolbox, grove, mini-quests]
