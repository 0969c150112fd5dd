package files

import (
	"bytes"
	"fmt"
	"io"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/internal/escape"
)

// Stream writes rows as CSV or JSON Lines while the query runs. It does not close them.
func Stream(w io.Writer, rows *engine.Rows, format Format) error {
	var buffer []byte
	var appendRow func(dst []byte, columns []engine.Column, row int) []byte
	switch format {
	case CSV:
		for i, field := range rows.Fields() {
			buffer = separate(buffer, i)
			buffer = quoteCSV(append(buffer, field.Name...), len(buffer))
		}
		buffer, appendRow = append(buffer, '\n'), appendCSVRow
	case JSON:
		appendRow = jsonRowAppender(rows.Fields())
	default:
		return fmt.Errorf("%s cannot be streamed: write it to a file", format)
	}
	for rows.Next() {
		chunk := rows.Chunk()
		for row := range chunk.Len {
			buffer = append(appendRow(buffer, chunk.Columns, row), '\n')
		}
		if _, err := w.Write(buffer); err != nil {
			return err
		}
		buffer = buffer[:0]
	}
	if rows.Err() != nil || len(buffer) == 0 {
		return rows.Err()
	}
	_, err := w.Write(buffer)
	return err
}

func appendCSVRow(dst []byte, columns []engine.Column, row int) []byte {
	for i := range columns {
		if dst = separate(dst, i); !columns[i].IsNull(row) {
			dst = quoteCSV(columns[i].AppendText(dst, row), len(dst))
		}
	}
	return dst
}

// quoteCSV quotes the field dst[start:] in place if it needs it. An empty string does, to differ from NULL.
func quoteCSV(dst []byte, start int) []byte {
	field := dst[start:]
	if len(field) > 0 && !bytes.ContainsAny(field, ",\"\r\n") {
		return dst
	}
	end := len(dst)
	dst = append(dst, '"')
	for _, b := range field {
		if dst = append(dst, b); b == '"' {
			dst = append(dst, '"')
		}
	}
	dst = append(dst, '"')
	return append(dst[:start], dst[end:]...)
}

func jsonRowAppender(fields []engine.Field) func([]byte, []engine.Column, int) []byte {
	keys := make([][]byte, len(fields))
	for i, field := range fields {
		keys[i] = append(escape.AppendJSON(separate(nil, i), field.Name), ':')
	}
	return func(dst []byte, columns []engine.Column, row int) []byte {
		dst = append(dst, '{')
		for i := range columns {
			dst = columns[i].AppendJSON(append(dst, keys[i]...), row)
		}
		return append(dst, '}')
	}
}

func separate(dst []byte, i int) []byte {
	if i == 0 {
		return dst
	}
	return append(dst, ',')
}
