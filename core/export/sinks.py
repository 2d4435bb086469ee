"""Streaming the pieces of many pages into one output."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, Protocol

from pagepith.core.export.atomic import atomic_file, writing
from pagepith.core.export.formats import Format, format_named
from pagepith.core.export.linking import Linker
from pagepith.core.export.pieces import LinkablePiece
from pagepith.core.export.shape import OUR_SHAPE, Column, Shape
from pagepith.core.phrase import Phrase


class Sink(Protocol):
    def add(self, piece: bytes) -> None:
        """Write the next page, as `render` gave it."""


@contextmanager
def stream_sink(
    stream: BinaryIO, format: str, collection: bool = False, shape: Shape = OUR_SHAPE
) -> Iterator[Sink]:
    """A sink that leaves the stream open. If the block raises, the output is left unfinished.

    A single page stands alone, as `<document>` or a JSON object, unless `collection` is true.
    """
    with _sink(_Output(stream, Phrase("the output")), format, collection, shape) as sink:
        yield sink


@contextmanager
def file_sink(path: Path, format: str, collection: bool = False, shape: Shape = OUR_SHAPE) -> Iterator[Sink]:
    """Like `stream_sink`, for a file that is replaced only if the block ends well."""
    with atomic_file(path) as stream, _sink(_Output(stream, path), format, collection, shape) as sink:
        yield sink


def to_bytes(
    pieces: Iterable[bytes], format: str, collection: bool = False, shape: Shape = OUR_SHAPE
) -> bytes:
    """A whole file, in memory."""
    stream = BytesIO()
    with stream_sink(stream, format, collection, shape) as sink:
        for piece in pieces:
            sink.add(piece)
    return stream.getvalue()


class _Output:
    def __init__(self, stream: BinaryIO, name: object) -> None:
        self._stream = stream
        self._name = name

    def write(self, chunks: Iterable[bytes]) -> None:
        with writing(self._name):
            self._stream.writelines(chunks)
            self._stream.flush()


@contextmanager
def _sink(output: _Output, name: str, collection: bool, shape: Shape) -> Iterator[Sink]:
    format = format_named(name)
    if gathering := _gathering(name, collection, shape):
        with closing(gathering):
            yield gathering
            output.write(gathering.chunks())
    elif shape.columns:
        framed = _Framed(output, format, collection=True)
        yield _JsonRows(framed, shape.shown)
        framed.finish()
    else:
        framed = _Framed(output, format, collection)
        with closing(_Linked(framed, name)) as linked:
            yield linked
            linked.finish()
        framed.finish()


class _Gathering(Sink, Protocol):
    """A sink that can write only when the last page has come."""

    def chunks(self) -> Iterator[bytes]: ...

    def close(self) -> None: ...


def _gathering(format: str, collection: bool, shape: Shape) -> _Gathering | None:
    if shape.is_own_xml:
        from pagepith.core.export.own_xml import OwnXml

        return OwnXml(shape, lambda pieces: to_bytes(pieces, format, collection))
    if format == "xlsx":
        from pagepith.core.export.workbook import WorkbookSink

        return WorkbookSink(shape.shown)
    if format.startswith("csv"):
        from pagepith.core.export.spreadsheet import CsvSink

        return CsvSink(shape.shown, row_a_page=format == "csv-pages")
    return None


class _JsonRows:
    def __init__(self, sink: Sink, columns: Sequence[Column]) -> None:
        self._sink, self._columns = sink, columns

    def add(self, piece: bytes) -> None:
        from pagepith.core.export.plain import row_pieces

        for row in row_pieces(piece, self._columns):
            self._sink.add(row)


class _Linked:
    """Holds back pieces that may link to each other until the last has come. Any others pass through."""

    def __init__(self, sink: Sink, format: str) -> None:
        self._sink = sink
        self._format = format
        self._first: LinkablePiece | None = None
        self._linker: Linker | None = None

    def add(self, piece: bytes) -> None:
        if self._first is None and not isinstance(piece, LinkablePiece):
            self._sink.add(piece)
            return
        piece = piece if isinstance(piece, LinkablePiece) else LinkablePiece.of(piece, "", {}, [], [])
        if self._first is None:
            self._first = piece
            return
        if self._linker is None:
            self._linker = Linker(self._format)
            self._linker.add(self._first)
        self._linker.add(piece)

    def finish(self) -> None:
        if self._linker:
            for _, piece in self._linker.linked():
                self._sink.add(piece)
        elif self._first is not None:
            self._sink.add(self._first)

    def close(self) -> None:
        if self._linker:
            self._linker.close()


class _Framed:
    """Holds the first piece back until it is known whether it stands alone."""

    def __init__(self, output: _Output, format: Format, collection: bool) -> None:
        self._output = output
        self._format = format
        self._may_stand_alone = bool(format.opening) and not collection
        self._held: bytes | None = None
        self._before_next = format.start + format.opening
        self._started = False

    def add(self, piece: bytes) -> None:
        if self._may_stand_alone:
            self._may_stand_alone, self._held = False, piece
            return
        if self._held is not None:
            held, self._held = self._held, None
            self.add(held)
        self._output.write([self._before_next, piece])
        self._before_next, self._started = self._format.between, True

    def finish(self) -> None:
        if self._held is not None:
            self._output.write([self._format.start, self._held])
        else:
            unwritten = b"" if self._started else self._before_next + self._format.if_empty
            self._output.write([unwritten, self._format.closing])
