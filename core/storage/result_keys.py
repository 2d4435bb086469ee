"""What a page's stored result depends on, apart from the page itself.

Each result is stored under a key, and is stale when the page's present key differs. Whatever changes the
page's own row clears its key.
"""

from collections import defaultdict
from collections.abc import Mapping

from pagepith.core.storage.database import digest
from pagepith.core.storage.program import program_fingerprint
from pagepith.core.templates.template import Template


class ResultKeys:
    """The keys for one state of the templates. It holds no connection, so it can go to another process."""

    def __init__(
        self, templates: Mapping[int, Template], versions: Mapping[int, str], shared: Mapping[int, str]
    ) -> None:
        """`shared` has a digest of `Template.shared` for each template that shares anything with its site."""
        self._program = program_fingerprint()
        self._versions = dict(versions)
        self._sites = {number: template.identity.sites for number, template in templates.items()}
        self._shared_by_site: dict[str, list[str]] = defaultdict(list)
        for number in sorted(shared):
            for site in self._sites[number]:
                self._shared_by_site[site].append(shared[number])
        # A page that is in no group yet gets whichever template fits it.
        self._every_version = digest(" ".join(sorted(versions.values())).encode())
        self._keys: dict[tuple[int | None, str], str] = {}

    def of(self, template_id: int | None, site: str) -> str:
        """Return the key of a page with this template and site."""
        if (template_id, site) not in self._keys:
            inputs = [self._program, *self._template_inputs(template_id, site)]
            self._keys[template_id, site] = digest(" ".join(inputs).encode())
        return self._keys[template_id, site]

    def _template_inputs(self, template_id: int | None, site: str) -> list[str]:
        if template_id not in self._versions:
            return [self._every_version]
        inputs = [self._versions[template_id]]
        for each_site in (site, *self._sites[template_id]):
            inputs += self._shared_by_site.get(each_site, ())
        return inputs
