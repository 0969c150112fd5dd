package scala

// Any is what is kept of a value of that type: enough to print it, and to get
// back a string or a primitive.
type Any struct {
	// Class is the simple name of the value's class, and empty for null.
	Class string
	Text  string
}
