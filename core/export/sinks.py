"""Streaming the pieces of many pages into one output."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from pagepith.core.content.result import Result
from pagepith.core.errors import OutputError
from pagepith.core.export.atomic import atomic_file, writing
from pagepith.core.export.formats import Format, Frame, format_named
from pagepith.core.export.linking import Label, Linker, UnlinkedPage, link_ends
from pagepith.core.export.links import NO_LINKS
from pagepith.core.export.report_file import ReportTable
from pagepith.core.export.shape import OUR_SHAPE, Column, Shape
from pagepith.core.export.writers import FileWriter, RowWriter, Sink
from pagepith.core.phrase import Phrase


class _LinkablePiece(bytes):
    """A page as it is written alone. A sink that gets several writes them anew from their results."""

    result: Result


def render(result: Result, format: str, shape: Shape = OUR_SHAPE) -> bytes:
    """One page's piece of an export, for a sink or an `OutputFolder` of the same format and shape."""
    writer, result = format_named(format).page_writer_for(shape), shape.released(result)
    if not writer.anchors:
        return writer.write(result, NO_LINKS)
    piece = _LinkablePiece(writer.write(result, link_ends(result, writer).alone()))
    piece.result = result
    return piece


def check_shape(shape: Shape, format: Format) -> None:
    """Raise OutputError, saying what is wrong, unless the shape can be written in that format."""
    if shape.columns and not format.takes_columns:
        raise OutputError(Phrase("Columns can be chosen for Excel, CSV and JSON."))
    headings = [column.heading for column in shape.shown]
    if shape.columns and (not headings or len(set(headings)) < len(headings)):
        raise OutputError(Phrase("Show at least one column, and give each a name of its own."))
    if format.has_tei_header:
        # Making the writer refuses an element that TEI does not have.
        format.page_writer_for(shape)
    if shape.is_own_xml:
        if not (format.takes_mapping if shape.mapping else format.takes_stylesheet):
            raise OutputError(Phrase("A mapping, stylesheet or schema needs the format XML."))
        _own_xml(format, False, shape).close()


@contextmanager
def stream_sink(
    stream: BinaryIO,
    format: str,
    collection: bool = False,
    shape: Shape = OUR_SHAPE,
    report: Sequence[ReportTable] = (),
) -> Iterator[Sink]:
    """A sink that leaves the stream open. If the block raises, the output is left unfinished.

    A single page stands alone, as `<document>` or a JSON object, unless `collection` is true.
    A format that has room for a `report` adds its tables.
    """
    with _sink(_Output(stream, Phrase("the output")), format, collection, shape, report) as sink:
        yield sink


@contextmanager
def file_sink(
    path: Path,
    format: str,
    collection: bool = False,
    shape: Shape = OUR_SHAPE,
    report: Sequence[ReportTable] = (),
) -> Iterator[Sink]:
    """Like `stream_sink`, for a file that is replaced only if the block ends well."""
    with atomic_file(path) as stream, _sink(_Output(stream, path), format, collection, shape, report) as sink:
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


def to_preview(pieces: Iterable[bytes], format: str, collection: bool, shape: Shape) -> str:
    """A whole file as text, or a text that stands for it."""
    if preview_writer := format_named(format).preview_writer:
        with closing(preview_writer(shape.shown)) as writer:
            for piece in pieces:
                writer.add(piece)
            data = b"".join(writer.chunks())
    else:
        data = to_bytes(pieces, format, collection, shape)
    return data.decode("utf-8-sig", "replace")


class _Output:
    def __init__(self, stream: BinaryIO, name: object) -> None:
        self._stream = stream
        self._name = name

    def write(self, chunks: Iterable[bytes]) -> None:
        with writing(self._name):
            self._stream.writelines(chunks)
            self._stream.flush()


@contextmanager
def _sink(
    output: _Output, name: str, collection: bool, shape: Shape, report: Sequence[ReportTable]
) -> Iterator[Sink]:
    format = format_named(name)
    with (
        _file_of_pieces(output, format, collection, shape, report) as sink,
        closing(_Linking(sink, format, shape)) as linking,
    ):
        yield linking
        linking.finish()


@contextmanager
def _file_of_pieces(
    output: _Output, format: Format, collection: bool, shape: Shape, report: Sequence[ReportTable]
) -> Iterator[Sink]:
    """A sink for pieces whose links are final."""
    if writer := _file_writer(format, collection, shape, report):
        with closing(writer):
            yield writer
            output.write(writer.chunks())
    elif shape.columns and format.row_writer:
        framed = _Framed(output, format.frame(shape), collection=True)
        yield _Rows(framed, format.row_writer, shape.shown)
        framed.finish()
    else:
        framed = _Framed(output, format.frame(shape), collection)
        yield framed
        framed.finish()


def _file_writer(
    format: Format, collection: bool, shape: Shape, report: Sequence[ReportTable]
) -> FileWriter | None:
    if shape.is_own_xml:
        return _own_xml(format, collection, shape)
    if report and format.report_writer:
        return format.report_writer(shape.shown, report)
    return format.table_writer(shape.shown) if format.table_writer else None


def _own_xml(format: Format, collection: bool, shape: Shape) -> FileWriter:
    from pagepith.core.export.own_xml import OwnXml

    return OwnXml(shape, lambda pieces: to_bytes(pieces, format.name, collection, Shape(tei=shape.tei)))


class _Rows:
    def __init__(self, sink: Sink, write_rows: RowWriter, columns: Sequence[Column]) -> None:
        self._sink, self._write_rows, self._columns = sink, write_rows, columns

    def add(self, piece: bytes) -> None:
        for row in self._write_rows(piece, self._columns):
            self._sink.add(row)


class _Linking:
    """Holds back pieces that may link to each other until the last has come. Any others pass through."""

    def __init__(self, sink: Sink, format: Format, shape: Shape) -> None:
        self._sink = sink
        self._writer = format.page_writer_for(shape)
        self._first: _LinkablePiece | None = None
        self._linker = Linker()

    def add(self, piece: bytes) -> None:
        if self._first is not None:
            if not self._linker:
                self._hold(self._first)
            self._hold(piece)
        elif isinstance(piece, _LinkablePiece):
            self._first = piece
        else:
            self._sink.add(piece)

    def finish(self) -> None:
        if self._linker:
            for page in self._linker.linked():
                self._sink.add(page.write(self._writer))
        elif self._first is not None:
            self._sink.add(self._first)

    def close(self) -> None:
        self._linker.close()

    def _hold(self, piece: bytes) -> None:
        if isinstance(piece, _LinkablePiece):
            self._linker.add(UnlinkedPage.of(piece.result, self._writer), Label())
        else:
            self._linker.add(UnlinkedPage.written(piece), Label())


class _Framed:
    """Holds the first piece back until it is known whether it stands alone."""

    def __init__(self, output: _Output, frame: Frame, collection: bool) -> None:
        self._output = output
        self._frame = frame
        self._may_stand_alone = bool(frame.opening) and not collection
        self._held: bytes | None = None
        self._before_next = frame.start + frame.opening
        self._started = False

    def add(self, piece: bytes) -> None:
        if self._may_stand_alone:
            self._may_stand_alone, self._held = False, piece
            return
        if self._held is not None:
            held, self._held = self._held, None
            self.add(held)
        self._output.write([self._before_next, piece])
        self._before_next, self._started = self._frame.between, True

    def finish(self) -> None:
        if self._held is not None:
            self._output.write([self._frame.start, self._held])
        else:
            unwritten = b"" if self._started else self._before_next + self._frame.if_empty
            self._output.write([unwritten, self._frame.closing])
