"""Stories of the made-up site that also have a picture, a player, code, a footnote and a byline."""

from support import made_site as site

FIGURE = '<figure><img src="/quay.jpg"><figcaption>The quay at low water</figcaption></figure>'
VIDEO = '<iframe src="https://video.example/embed/tide" allowfullscreen></iframe>'
CODE = '<pre><span class="lineno">1 </span>tide = 4\n<span class="lineno">2 </span>wind = 7</pre>'
FOOTNOTE = (
    '<p class="source">The depth was measured twice.<sup id="r"><a href="#n">1</a></sup></p>'
    '<ol class="notes"><li id="n">By the harbour office, in both seasons. <a href="#r">↩</a></li></ol>'
)


def story(number):
    last = f"<p>{site.sentence(number, 'last')}</p>"
    return site.story(number, FIGURE + VIDEO + CODE + FOOTNOTE + last)


def add(project, count):
    pages = [project.add_html(story(number), url=site.url(number)) for number in range(count)]
    project.learn()
    return pages
