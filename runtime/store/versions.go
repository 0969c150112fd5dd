package store

import (
	"context"
	"fmt"
	"time"
)

// Versions returns the manifests of the version that is served and of the one
// kept for a rollback. Either may be nil.
func (c *Client) Versions(ctx context.Context, name string) (current, previous *Manifest, err error) {
	read := c.redis.B().Hmget().Key(keyspaceOf(name).meta()).Field("manifest", "previous_manifest").Build()
	texts, err := c.redis.Do(ctx, read).AsStrSlice()
	if err != nil {
		return nil, nil, c.explain(err)
	}
	var manifests [2]*Manifest
	for i, text := range texts {
		if text == "" {
			continue
		}
		if manifests[i], err = parseManifest(text); err != nil {
			return nil, nil, fmt.Errorf("%q: %w", name, err)
		}
	}
	return manifests[0], manifests[1], nil
}

// Rollback serves the previous version again. The version that it withdraws is
// never served again, so repeating a rollback cannot bring it back.
func (c *Client) Rollback(ctx context.Context, name string) (withdrawn, served *Manifest, err error) {
	l, err := c.acquire(ctx, name)
	if err != nil {
		return nil, nil, err
	}
	ctx, cancel := withGrace(ctx)
	defer cancel()
	defer l.release(ctx) //nolint:errcheck // A lock that stays lapses by itself.
	withdrawn, served, err = c.Versions(ctx, name)
	switch {
	case err != nil:
		return nil, nil, err
	case withdrawn == nil:
		return nil, nil, fmt.Errorf("%q: %w", name, ErrNotPublished)
	case withdrawn.InPlace():
		return nil, nil, fmt.Errorf("%q is written in place, which keeps no previous version", name)
	case served == nil:
		return nil, nil, fmt.Errorf("%q has no previous version; %s stays served", name, withdrawn.Version)
	}
	reply, err := l.step(ctx, "rollback", served.expiry())
	if err != nil {
		return nil, nil, err
	}
	if reply[0] == "expired" {
		return nil, nil, fmt.Errorf("the previous version of %q expired at %s; %s stays served",
			name, served.Expires.Format(time.RFC3339), withdrawn.Version)
	}
	return withdrawn, served, nil
}
