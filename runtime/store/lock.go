package store

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/redis/rueidis"
)

var (
	// ErrLocked says that another run of the same table is alive.
	ErrLocked = errors.New("another run is in progress")
	// ErrFenced says that a run no longer holds its lock.
	ErrFenced = errors.New("the run no longer holds its lock: it has ended, a later run took over, or Redis lost its data")
)

const (
	// defaultLease is how long a silent run keeps others out. A run whose lease
	// lapses loses the lock only if another run wants it.
	defaultLease = 5 * time.Second
	fencedReply  = "FENCED "
)

var (
	//go:embed lua/control.lua
	controlSource string
	controlScript = rueidis.NewLuaScript(controlSource)
)

// control runs one step of lua/control.lua.
func (c *Client) control(ctx context.Context, space keyspace, step string, args ...string) ([]string, error) {
	keys := []string{space.meta(), space.lock()}
	reply, err := controlScript.Exec(ctx, c.redis, keys, append([]string{step}, args...)).AsStrSlice()
	return reply, c.explain(err)
}

// lock is a held lease on a table, renewed in the background.
type lock struct {
	client       *Client
	space        keyspace
	version      string
	stopRenewing context.CancelFunc
}

// acquire takes a table's lock. If it is held, acquire watches the holder: one
// that renews or releases its lease is alive, and one that lets it lapse is dead.
func (c *Client) acquire(ctx context.Context, name string) (*lock, error) {
	host, _ := os.Hostname() // only for the message that another run prints
	self := fmt.Sprintf("process %d on %s", os.Getpid(), host)
	space, lease := keyspaceOf(name), strconv.FormatInt(c.lease.Milliseconds(), 10)
	var holder, watched string
	for {
		reply, err := c.control(ctx, space, "acquire", self, lease, watched)
		if err != nil {
			return nil, err
		}
		switch reply[0] {
		case "acquired":
			renewing, stop := context.WithCancel(context.WithoutCancel(ctx))
			l := &lock{client: c, space: space, version: reply[1], stopRenewing: stop}
			go l.renew(renewing, lease)
			return l, nil
		case "alive":
			return nil, fmt.Errorf("%w: %q is locked by %q", ErrLocked, name, holder)
		}
		holder, watched = reply[1], reply[2]
		if err := sleep(ctx, c.lease/50); err != nil {
			return nil, err
		}
	}
}

// renew outlasts a failed attempt: every step that matters checks the lock itself.
func (l *lock) renew(ctx context.Context, lease string) {
	for sleep(ctx, l.client.lease/10) == nil {
		if _, err := l.step(ctx, "renew", lease); errors.Is(err, ErrFenced) || errors.Is(err, rueidis.ErrClosing) {
			return
		}
	}
}

func (l *lock) step(ctx context.Context, step string, args ...string) ([]string, error) {
	return l.client.control(ctx, l.space, step, append([]string{l.version}, args...)...)
}

func (l *lock) release(ctx context.Context) error {
	l.stopRenewing()
	_, err := l.step(ctx, "release")
	return err
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
