package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"
)

// graceTime bounds the clean-up of a run that was interrupted.
const graceTime = time.Second

// Publication is the driver's side of one run. Call Start, have writers write
// every row, call Commit, and in every case call Close.
type Publication struct {
	*lock
	table     Table
	served    *Manifest
	plan      *Plan
	nodes     map[string]nodeState
	debris    bool // keys of dead versions may exist
	committed bool
}

// Plan is all that a [Writer] needs beside a connection. It holds no secret,
// and travels to other processes as JSON.
type Plan struct {
	Manifest  Manifest `json:"manifest"`
	RateLimit int      `json:"rateLimit"`
	// GuardMemory says that a server evicts keys when full, so writers must
	// stop short of its limit.
	GuardMemory bool `json:"guardMemory"`
}

// Begin takes the table's lock, which it holds until Commit or Close. It
// returns [ErrLocked] if another run is alive, and waits out the few seconds
// that a dead run's lease may have left.
func (c *Client) Begin(ctx context.Context, table Table) (*Publication, error) {
	l, err := c.acquire(ctx, table.Name)
	if err != nil {
		return nil, err
	}
	p := &Publication{lock: l, table: table}
	if p.served, _, err = c.Versions(ctx, table.Name); err != nil {
		return nil, errors.Join(err, p.Close(ctx))
	}
	return p, nil
}

// Served returns the version that readers saw at Begin, or nil.
func (p *Publication) Served() *Manifest { return p.served }

// Start removes the debris of earlier runs and opens the new version.
func (p *Publication) Start(ctx context.Context, contents Contents) (*Plan, error) {
	if _, err := p.table.Fit(contents.Columns); err != nil {
		return nil, err
	}
	reply, err := p.step(ctx, "start")
	if err != nil {
		return nil, err
	}
	if p.debris = reply[1] == "debris"; p.debris {
		if err := p.sweep(ctx); err != nil {
			return nil, err
		}
		// The sweep's time must not come out of the TTL.
		if reply, err = p.step(ctx, "start"); err != nil {
			return nil, err
		}
	}
	now, err := strconv.ParseInt(reply[0], 10, 64)
	if err != nil {
		return nil, err
	}
	manifest := Manifest{Format: Format, Version: p.version, Table: p.table, Contents: contents, Time: time.UnixMilli(now).UTC()}
	if p.table.TTL > 0 {
		// One instant for all entities, so that a version never half expires.
		manifest.Expires = manifest.Time.Add(p.table.TTL)
	}
	p.plan = &Plan{Manifest: manifest, RateLimit: p.table.RateLimit}
	p.nodes = p.client.survey(ctx)
	for _, node := range p.nodes {
		p.plan.GuardMemory = p.plan.GuardMemory || node.evicts && !p.table.AllowEviction
	}
	return p.plan, nil
}

// Commit makes the new version the one that is served, and releases the lock.
// written is the sum of what the writers reported, each task counted once.
func (p *Publication) Commit(ctx context.Context, written int64) (*Manifest, error) {
	if p.plan == nil {
		return nil, errors.New("the publication was not started")
	}
	manifest := &p.plan.Manifest
	if written != manifest.Rows {
		return nil, fmt.Errorf("%d entities were written, but the result has %d", written, manifest.Rows)
	}
	if err := p.client.checkNothingLost(ctx, p.nodes, p.table.AllowEviction); err != nil {
		return nil, err
	}
	if p.table.InPlace() {
		if err := p.removeVanished(ctx); err != nil {
			return nil, err
		}
	}
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}
	// From here an interrupt would only hide whether the pointer moved.
	if err := p.switchPointer(context.WithoutCancel(ctx), manifest); err != nil {
		return nil, err
	}
	p.committed = true
	return manifest, nil
}

func (p *Publication) switchPointer(ctx context.Context, manifest *Manifest) error {
	text, err := json.Marshal(manifest)
	if err != nil {
		return err
	}
	keep := !p.table.InPlace() && p.served != nil && !p.served.InPlace()
	reply, err := p.step(ctx, "commit", strconv.Itoa(Format), string(text), manifest.expiry(), strconv.FormatBool(keep))
	switch {
	case errors.Is(err, ErrFenced):
		return err
	case err != nil:
		p.debris = true
		return p.settle(ctx, err)
	case reply[0] == "expired":
		return fmt.Errorf("the load took longer than the ttl of %s, so its entities have expired", p.table.TTL)
	}
	p.debris = p.debris || reply[0] == "debris"
	return nil
}

// settle finds out whether a commit whose answer was lost took effect, and
// returns nil if it did. Releasing the lock first stops one still on its way.
func (p *Publication) settle(ctx context.Context, cause error) error {
	err := p.release(ctx)
	current, _, readErr := p.client.Versions(ctx, p.table.Name)
	switch {
	case current != nil && current.Version == p.version:
		return nil
	case err != nil || readErr != nil:
		return fmt.Errorf("%w; the old version or the new is served, whole, but which is unknown", cause)
	}
	return cause
}

// Close releases the lock and removes what is no longer kept: after Commit the
// version before the previous one, otherwise what this run wrote. Once ctx is
// done it spends a second at most. An error leaves only debris, which the next
// run removes.
func (p *Publication) Close(ctx context.Context) error {
	ctx, cancel := withGrace(ctx)
	defer cancel()
	if err := p.release(ctx); err != nil || p.plan == nil {
		return err
	}
	if !p.committed {
		// The mark stays, since a writer elsewhere may have a batch on its way.
		return p.sweep(ctx)
	}
	if p.debris {
		if err := p.sweep(ctx); err != nil {
			return err
		}
	}
	_, err := p.step(ctx, "swept")
	return err
}

// withGrace returns a context that ends graceTime after ctx does.
func withGrace(ctx context.Context) (context.Context, context.CancelFunc) {
	longer, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(graceTime, cancel) })
	return longer, func() { stop(); cancel() }
}

// expiry returns Expires as Redis takes it, or "".
func (m *Manifest) expiry() string {
	if m.Expires.IsZero() {
		return ""
	}
	return strconv.FormatInt(m.Expires.UnixMilli(), 10)
}
