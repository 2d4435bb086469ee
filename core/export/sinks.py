"""Streaming the outputs of many pages into one file or stream."""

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


class _LinkableOutput(bytes):
    """A page's output when it is exported alone. A sink that gets several rewrites them from `result`."""

    result: Result


def render(result: Result, format: str, shape: Shape = OUR_SHAPE) -> bytes:
    """Return one page's output, for a sink or an `OutputFolder` of the same format and shape."""
    writer = format_named(format).page_writer_for(shape)
    result = shape.released(result)
    if not writer.anchors:
        return writer.write(result, NO_LINKS)
    output = _LinkableOutput(writer.write(result, link_ends(result, writer).alone()))
    output.result = result
    return output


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
    with _sink(_StreamWriter(stream, Phrase("the output")), format, collection, shape, report) as sink:
        yield sink


@contextmanager
def file_sink(
    path: Path,
    format: str,
    collection: bool = False,
    shape: Shape = OUR_SHAPE,
    report: Sequence[ReportTable] = (),
) -> Iterator[Sink]:
    """Like `stream_sink`, for a file that is replaced only if the block ends without an error."""
    with (
        atomic_file(path) as stream,
        _sink(_StreamWriter(stream, path), format, collection, shape, report) as sink,
    ):
        yield sink


def to_bytes(
    outputs: Iterable[bytes], format: str, collection: bool = False, shape: Shape = OUR_SHAPE
) -> bytes:
    """A whole file, in memory."""
    stream = BytesIO()
    with stream_sink(stream, format, collection, shape) as sink:
        for output in outputs:
            sink.add(output)
    return stream.getvalue()


def to_preview(outputs: Iterable[bytes], format: str, collection: bool, shape: Shape) -> str:
    """Return the whole file as text. A format that is not text gives a CSV preview."""
    if preview_writer := format_named(format).preview_writer:
        with closing(preview_writer(shape.shown)) as writer:
            for output in outputs:
                writer.add(output)
            data = b"".join(writer.chunks())
    else:
        data = to_bytes(outputs, format, collection, shape)
    return data.decode("utf-8-sig", "replace")


class _StreamWriter:
    def __init__(self, stream: BinaryIO, name: object) -> None:
        self._stream = stream
        self._name = name

    def write(self, chunks: Iterable[bytes]) -> None:
        with writing(self._name):
            self._stream.writelines(chunks)
            self._stream.flush()


@contextmanager
def _sink(
    stream_writer: _StreamWriter, name: str, collection: bool, shape: Shape, report: Sequence[ReportTable]
) -> Iterator[Sink]:
    format = format_named(name)
    with (
        _resolved_sink(stream_writer, format, collection, shape, report) as sink,
        closing(_Linking(sink, format, shape)) as linking,
    ):
        yield linking
        linking.finish()


@contextmanager
def _resolved_sink(
    stream_writer: _StreamWriter,
    format: Format,
    collection: bool,
    shape: Shape,
    report: Sequence[ReportTable],
) -> Iterator[Sink]:
    """Open a sink for page outputs whose links are already resolved."""
    if writer := _file_writer(format, collection, shape, report):
        with closing(writer):
            yield writer
            stream_writer.write(writer.chunks())
    elif shape.columns and format.row_writer:
        framed = _Framed(stream_writer, format.frame(shape), collection=True)
        yield _Rows(framed, format.row_writer, shape.shown)
        framed.finish()
    else:
        framed = _Framed(stream_writer, format.frame(shape), collection)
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

    return OwnXml(shape, lambda outputs: to_bytes(outputs, format.name, collection, Shape(tei=shape.tei)))


class _Rows:
    def __init__(self, sink: Sink, write_rows: RowWriter, columns: Sequence[Column]) -> None:
        self._sink, self._write_rows, self._columns = sink, write_rows, columns

    def add(self, output: bytes) -> None:
        for row in self._write_rows(output, self._columns):
            self._sink.add(row)


class _Linking:
    """Holds back outputs that may link to each other until the last has come. Any others pass through."""

    def __init__(self, sink: Sink, format: Format, shape: Shape) -> None:
        self._sink = sink
        self._writer = format.page_writer_for(shape)
        self._first: _LinkableOutput | None = None
        self._linker = Linker()

    def add(self, output: bytes) -> None:
        if self._first is not None:
            if not self._linker:
                self._hold(self._first)
            self._hold(output)
        elif isinstance(output, _LinkableOutput):
            self._first = output
        else:
            self._sink.add(output)

    def finish(self) -> None:
        if self._linker:
            for page in self._linker.linked():
                self._sink.add(page.write(self._writer))
        elif self._first is not None:
            self._sink.add(self._first)

    def close(self) -> None:
        self._linker.close()

    def _hold(self, output: bytes) -> None:
        if isinstance(output, _LinkableOutput):
            self._linker.add(UnlinkedPage.of(output.result, self._writer), Label())
        else:
            self._linker.add(UnlinkedPage.written(output), Label())


class _Framed:
    """Writes the frame around the pages. The first waits until it is known whether it is the only one."""

    def __init__(self, stream_writer: _StreamWriter, frame: Frame, collection: bool) -> None:
        self._stream_writer = stream_writer
        self._frame = frame
        self._may_stand_alone = bool(frame.opening) and not collection
        self._held: bytes | None = None
        self._before_next = frame.start + frame.opening
        self._started = False

    def add(self, output: bytes) -> None:
        if self._may_stand_alone:
            self._may_stand_alone = False
            self._held = output
            return
        if self._held is not None:
            held, self._held = self._held, None
            self.add(held)
        self._stream_writer.write([self._before_next, output])
        self._before_next = self._frame.between
        self._started = True

    def finish(self) -> None:
        if self._held is not None:
            self._stream_writer.write([self._frame.start, self._held])
        else:
            unwritten = b"" if self._started else self._before_next + self._frame.if_empty
            self._stream_writer.write([unwritten, self._frame.closing])
