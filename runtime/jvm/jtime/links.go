package jtime

func linkTarget(id string) string { return id }
