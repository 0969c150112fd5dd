package store

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"
	"time"

	"github.com/redis/rueidis"
)

// Server says how to reach Redis or Valkey. Whether it is a cluster is found
// out on connecting. Printing a Server shows no secret; its JSON holds them all.
type Server struct {
	// URL is redis://[user:password@]host[:port][/db], or rediss:// for TLS.
	// More cluster nodes may follow as ?addr=host:port&addr=host:port.
	URL string `json:"url"`
	// Username and Password override the URL's.
	Username string `json:"username,omitempty"`
	Password string `json:"password,omitempty"`
	// CA replaces the system's roots, and Cert and Key identify the client.
	// All three are PEM text, not paths.
	CA   string `json:"ca,omitempty"`
	Cert string `json:"cert,omitempty"`
	Key  string `json:"key,omitempty"`
}

// String returns the server's address alone.
func (s Server) String() string {
	options, err := s.parseURL()
	if err != nil {
		return "an invalid URL"
	}
	return options.InitAddress[0]
}

// GoString keeps secrets out of %#v too.
func (s Server) GoString() string { return s.String() }

// errBadURL quotes nothing, since a password may be anywhere in a broken URL.
var errBadURL = errors.New("the Redis URL is not valid: write redis://[user:password@]host[:port][/db], " +
	"or rediss:// for TLS, and percent-encode the password or give it apart")

func (s Server) parseURL() (rueidis.ClientOption, error) {
	u, err := url.Parse(s.URL)
	// An @ past the host means that a bare / ? or # cut the password short.
	if err != nil || u.Hostname() == "" && u.Scheme != "unix" || strings.Contains(u.Path+u.RawQuery+u.Fragment, "@") {
		return rueidis.ClientOption{}, errBadURL
	}
	options, err := rueidis.ParseURL(s.URL)
	if err != nil {
		return options, errBadURL
	}
	return options, nil
}

func (s Server) options() (rueidis.ClientOption, error) {
	options, err := s.parseURL()
	if err != nil {
		return options, err
	}
	if s.Username != "" {
		options.Username = s.Username
	}
	if s.Password != "" {
		options.Password = s.Password
	}
	options.DisableCache = true
	options.ClusterOption.MaxMovedRedirections = 16
	// By default a read is retried for as long as the server is down.
	options.RetryDelay = func(attempts int, _ rueidis.Completed, _ error) time.Duration {
		if attempts > 3 {
			return -1
		}
		return time.Duration(attempts) * 20 * time.Millisecond
	}
	return options, s.configureTLS(options.TLSConfig)
}

func (s Server) configureTLS(config *tls.Config) error {
	if config == nil {
		if s.CA != "" || s.Cert != "" || s.Key != "" {
			return errors.New("certificates are given, but the Redis URL does not start with rediss://")
		}
		return nil
	}
	if s.CA != "" {
		config.RootCAs = x509.NewCertPool()
		if !config.RootCAs.AppendCertsFromPEM([]byte(s.CA)) {
			return errors.New("the CA file holds no PEM certificate")
		}
	}
	if s.Cert != "" || s.Key != "" {
		pair, err := tls.X509KeyPair([]byte(s.Cert), []byte(s.Key))
		if err != nil {
			return fmt.Errorf("the client certificate: %w", err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return nil
}

// Client is a connection to a server or a cluster. It is safe for concurrent use.
type Client struct {
	redis    rueidis.Client
	address  string
	password string
	lease    time.Duration
}

// Connect opens a client.
func Connect(ctx context.Context, server Server) (*Client, error) {
	options, err := server.options()
	if err != nil {
		return nil, err
	}
	c := &Client{address: server.String(), password: options.Password, lease: defaultLease}
	// NewClient takes no context, and a silent host holds it for seconds.
	connected := make(chan error)
	go func() {
		var err error
		c.redis, err = rueidis.NewClient(options)
		select {
		case connected <- err:
		case <-ctx.Done():
			if err == nil {
				c.Close()
			}
		}
	}()
	select {
	case err := <-connected:
		if err != nil {
			return nil, c.explain(err)
		}
		return c, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// Close ends the client's connections.
func (c *Client) Close() { c.redis.Close() }

// Address returns the host and port that the client was given.
func (c *Client) Address() string { return c.address }

func (c *Client) isCluster() bool { return c.redis.Mode() == rueidis.ClientModeCluster }

// explain words an error from Redis for a user. Every such error passes
// through here, since a server may echo the password that it was sent.
func (c *Client) explain(err error) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	text := err.Error()
	switch {
	case strings.Contains(text, fencedReply):
		return ErrFenced
	case strings.Contains(text, "OOM "):
		return fmt.Errorf("the Redis server at %s is out of memory; a load needs room beside the versions that are kept", c.address)
	case errors.Is(err, net.ErrClosed): // by the client, when its pings go unanswered
		return fmt.Errorf("the connection to Redis at %s failed: the server stopped answering", c.address)
	case strings.Contains(text, "NOAUTH"):
		return fmt.Errorf("the Redis server at %s needs a password", c.address)
	case strings.Contains(text, "WRONGPASS"):
		return fmt.Errorf("the Redis server at %s refused the user name or password", c.address)
	}
	if _, answered := rueidis.IsRedisErr(err); answered {
		text, _, _ = strings.Cut(text, ", with args beginning with")
		if c.password != "" {
			text = strings.ReplaceAll(text, c.password, "***")
		}
		return fmt.Errorf("the Redis server at %s answered: %s", c.address, text)
	}
	return fmt.Errorf("the connection to Redis at %s failed: %w", c.address, err)
}

func (c *Client) firstError(results []rueidis.RedisResult) error {
	for i := range results {
		if err := results[i].Error(); err != nil {
			return c.explain(err)
		}
	}
	return nil
}
