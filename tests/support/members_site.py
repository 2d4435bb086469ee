"""A site on the loopback address with a sign-in form, a "Load more" button and stories that scripts build."""

import json

from support.collected_sites import Blog

SESSION, PASSWORD = "k7Qsession9Zx", "w4Tpassword2Vb"
HTML = {"Content-Type": "text/html; charset=utf-8"}

_FORM = b"""<title>Sign in</title><form action=/enter><label>Password
    <input type=password name=word autofocus></label> <button>Sign in</button></form>"""


class Members(Blog):
    """`refused` has the paths that were asked for without the session's cookie."""

    etags = False

    def __init__(self, scripts=False, elsewhere=""):
        self.scripts, self.elsewhere, self.refused = scripts, elsewhere, []
        super().__init__()
        self.routes["/login"] = 200, HTML, _FORM
        self.routes[f"/enter?word={PASSWORD}"] = self.enter
        self.route("/thread", self.thread)

    def enter(self, handler):
        asked = self.refused[0] if self.refused else "/"
        handler.answer(302, {"Set-Cookie": f"session={SESSION}; HttpOnly; Path=/", "Location": asked}, b"")

    def route(self, path, write, *arguments):
        super().route(path, write, *arguments)
        give = self.routes[path]

        def answer(handler):
            if SESSION in (handler.headers["Cookie"] or ""):
                give(handler)
            else:
                self.refused.append(path)
                handler.answer(302, {"Location": "/login"}, b"")

        self.routes[path] = answer

    def list_page(self, *arguments):
        return super().list_page(*arguments).replace("?utm_source=", "#")

    def story_page(self, story, part):
        text = "".join(f"<p>{each}</p>" for each in story.paragraphs) + self.elsewhere
        if self.scripts:
            script = f"story.innerHTML = {json.dumps(text)} + document.cookie"
            text = f"<div id=story></div><script>{script}</script>"
        return self.frame(story.title, f"<article><h1>{story.title}</h1>{text}</article>")

    def thread(self):
        first, *rest = (f"<p>{each}</p>" for each in self.stories[1].paragraphs)
        return self.frame(
            "Thread",
            f"""<article id=posts><h1>Thread</h1>{first}</article>
            <button id=more autofocus>Load more</button><script>more.onclick = () => {{
                posts.innerHTML += {json.dumps("".join(rest))};
                document.title = "Whole thread" }}</script>""",
        )
