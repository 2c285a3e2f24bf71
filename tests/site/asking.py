"""Put a request to a widget as the browser does, and read the reply."""

import json

from bs4 import BeautifulSoup

from site_src.live.replies import handle


def ask(name, *events, **values):
    """An event is as the browser sends it, or is just the name of an action."""
    events = [{"do": event} if isinstance(event, str) else event for event in events]
    events = [{"seed": 0} | event for event in events]
    return json.loads(handle(json.dumps({"widget": name, "values": values, "events": events})))


def typing(field, text):
    return {"set": field, "value": str(text)}


def text_of(html):
    return BeautifulSoup(html, "html.parser").text.replace("\xa0", " ")
