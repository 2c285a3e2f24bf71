"""The only file that knows MkDocs."""

import json
import logging
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

# MkDocs loads this file by its path, with no package around it.
sys.path.insert(0, str(Path(__file__).parents[1]))

from site_src.build.live_figures.recording import Recordings
from site_src.build.page import exercises, pages, search
from site_src.build.shipping import downloads, lean, notices, release
from site_src.build.shipping.bundle import hashed, make_bundle
from site_src.build.shipping.python_bundle import can_compile

log = logging.getLogger("mkdocs.hooks.handsort")

# Names that the theme leaves out, and screen readers need.
THEME_REPAIRS = {
    'data-md-component="search" role="dialog"': 'data-md-component="search" role="dialog" '
    'aria-label="Search"',
}


# `mkdocs serve` records nothing: on the reader's own machine, Python starts at once.
serving = False


def on_startup(command: str, **_: object) -> None:
    global serving
    serving = command == "serve"


def on_files(files: Files, config: MkDocsConfig) -> Files:
    if not can_compile():
        log.info("Shipping Python as source. Build on Python 3.14 for bytecode and a faster start.")
    # The slow parts are made by other processes, while this one reads the pages.
    workers = config.extra["workers"] = ProcessPoolExecutor()
    config.extra["bundling"] = workers.submit(make_bundle)
    for file in list(files):
        # Source maps, search in other languages, and the theme's own icon.
        if file.src_uri.endswith((".map", "images/favicon.png")) or "/lunr/" in file.src_uri:
            files.remove(file)
    _add(downloads.files() | lean.files() | notices.files() | release.files(), files, config)
    return files


def on_nav(nav: Navigation, config: MkDocsConfig, files: Files) -> None:
    unlisted = [file.page for file in files.documentation_pages() if file.page not in nav.pages]
    config.extra["pages"] = [*nav.pages, *unlisted]


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    # MkDocs has taken away the front matter, whose lines count too.
    first_line = page.file.content_string.removesuffix(markdown).count("\n") + 1
    try:
        filled = page.meta["filled"] = pages.fill_in(markdown, page.file.src_uri, first_line)
    except pages.PageError as error:
        raise PluginError(str(error)) from error
    return filled.markdown


# Ahead of mkdocstrings, which resolves its links in the finished text.
@event_priority(100)
def on_env(_env: object, config: MkDocsConfig, files: Files) -> None:
    """Every page has been read by now, so figures can share answers, and pages exercises."""
    recorded = [
        (page, anchor, figure)
        for page in config.extra["pages"]
        for anchor, figure in page.meta["filled"].live.figures.items()
        if not serving
    ]
    with config.extra["workers"] as workers:
        recordings = Recordings([figure for _, _, figure in recorded], workers)
        _finish(config.extra["pages"])
    generated = {}
    for page, anchor, figure in recorded:
        name = f"{hashed('answers', {'': recordings.file(figure)})}.json"
        page.meta["tree"].select(f"section#{anchor}")[0]["data-recording"] = name
        generated[f"assets/{name}"] = recordings.file(figure)
    for page in config.extra["pages"]:
        page.content = str(page.meta["tree"])
    bundle = config.extra["bundle"] = config.extra["bundling"].result()
    _add(generated | bundle.files, files, config)


def _finish(every_page: list[Page]) -> None:
    trees = {}
    for page in every_page:
        tree = pages.finish(page.content or "", page.meta["filled"].figures)
        exercises.number_questions(tree)
        if page.meta.get("paper"):
            pages.add_imprint(tree, page.canonical_url or page.url)
        trees[page.url] = page.meta["tree"] = tree
    for url, tree in trees.items():
        if tree.select("[data-exercises]"):
            exercises.gather(tree, url, trees)
        exercises.repeat_answers(tree)


def _add(generated: dict[str, bytes], files: Files, config: MkDocsConfig) -> None:
    for address, content in generated.items():
        files.append(File.generated(config, address, content=content))


def on_post_template(output: str, **_: object) -> str:
    for old, new in THEME_REPAIRS.items():
        output = output.replace(old, new)
    return output


on_post_page = on_post_template


def on_post_build(config: MkDocsConfig) -> None:
    """The theme's search index keeps its titles and addresses, and takes its text from us."""
    path = Path(config.site_dir, "search", "search_index.json")
    index = json.loads(path.read_bytes())
    search.fill_index(index, {page.url: page.meta["tree"] for page in config.extra["pages"]})
    path.write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")
