site_name: handsort
site_description: Can one move sort your hand? What are FreeCell's open slots worth? Exact answers, with live figures.
# Where the site will be published. Its pages work at any address without this.
site_url: !ENV [SITE_URL, ""]
copyright: The handsort project, under the MIT licence

nav:
  - Home: index.md
  - Sorting a hand:
      - hand/puzzle.md
      - hand/counting.md
      - hand/formula.md
      - hand/odds.md
      - hand/table.md
      - hand/fewest.md
  - FreeCell:
      - freecell/slots.md
      - freecell/equation.md
      - freecell/longest.md
      - freecell/shortest.md
      - freecell/pebbles.md
  - Proofs:
      - For sorting a hand: proofs/hand.md
      - For FreeCell: proofs/freecell.md
  - Look it up:
      - results.md
      - exercises.md
      - teaching.md
      - manual/hands.md
      - manual/sources.md
  - For programmers:
      - manual/command.md
      - manual/python.md
      - manual/limits.md
      - manual/changelog.md
      - manual/contributing.md

# The site offers the Lean proof as one archive.
exclude_docs: /proofs/lean/

theme:
  name: material
  custom_dir: site_src/overrides
  logo: assets/logo.svg
  favicon: assets/logo.svg
  font: false
  features:
    - navigation.footer
    - navigation.sections
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }

hooks:
  - site_src/hooks.py

watch:
  - site_src/css
  - site_src/js

plugins:
  - search:
      # The theme's own splits at spaces and hyphens alone, and misses a word after a bracket.
      # The endings of plurals split too, so that "moves" finds "move", and "copy" finds "copies".
      separator: '[\s\-,:;!?=/\[\]()"“”]+|\.(?!\d)|(?<=\w\w[^\Waeiou])(?:y|ies)\b|(?<=\w(?:ch|sh|ss|x))es\b|(?<=\w\w[^\Wisu])s\b'
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            heading_level: 3
            show_root_heading: true
            show_source: false
            show_bases: false
            show_labels: false
            separate_signature: true
            show_signature_annotations: true
            line_length: 60
            docstring_section_style: list

markdown_extensions:
  - attr_list
  - md_in_html
  - tables
  - toc: { permalink: true }
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.highlight
  - pymdownx.superfences

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn
