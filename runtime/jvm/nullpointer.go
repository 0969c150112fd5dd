package jvm

// IsNullPointer tells a kernel that a NULL argument, if the row has one, makes
// the result NULL.
func (e *Exception) IsNullPointer() bool { return Is(e, NullPointerException) }
