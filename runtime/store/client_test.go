package store

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/store/redistest"
)

func TestPasswordsStayOutOfErrors(t *testing.T) {
	server := redistest.Start(t, "--requirepass", "hunter2/@")
	// This one answers an unknown command by echoing its arguments.
	echoing := redistest.Start(t, "--rename-command", "AUTH", "", "--rename-command", "HELLO", "")
	for _, test := range []struct {
		server Server
		want   string
	}{
		{Server{URL: server.URL}, "needs a password"},
		{Server{URL: server.URL, Password: "hunter3"}, "refused the user name or password"},
		{Server{URL: "redis://:hunter2/@" + server.Addr}, "URL is not valid"},
		{Server{URL: "redis://hunter2#@" + server.Addr}, "URL is not valid"},
		{Server{URL: "hunter2@" + server.Addr}, "URL is not valid"},
		{Server{URL: "redis://:hunter2@" + echoing.Addr}, "unknown command"},
		{Server{URL: server.URL, Key: "hunter2"}, "rediss://"},
	} {
		c, err := Connect(t.Context(), test.server)
		if err == nil {
			_, _, err = c.Versions(t.Context(), "t")
			c.Close()
		}
		wantError(t, err, test.want)
		if text := fmt.Sprintf("%v %+v %#v", err, test.server, test.server); strings.Contains(text, "hunter") {
			t.Errorf("the password is in %s", text)
		}
	}
	for _, good := range []Server{{URL: server.URL, Password: "hunter2/@"}, {URL: "valkey://default:hunter2%2F%40@" + server.Addr + "/2"}} {
		c, err := Connect(t.Context(), good)
		must(t, err)
		publish(t, c, byID("t"), numbered(1, "a"))
		c.Close()
	}
}

// selfSigned returns a certificate for loopback, and its key, as PEM.
func selfSigned(t *testing.T) (cert, key string) {
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	template := &x509.Certificate{
		NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		Subject: pkix.Name{CommonName: "test"}, IsCA: true, BasicConstraintsValid: true,
	}
	certDER, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	must(t, err)
	keyDER, err := x509.MarshalPKCS8PrivateKey(private)
	must(t, err)
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certDER})),
		string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER}))
}

func TestTLS(t *testing.T) {
	cert, key := selfSigned(t)
	file := filepath.Join(t.TempDir(), "server.pem")
	must(t, os.WriteFile(file, []byte(cert+key), 0o600))
	server := redistest.Start(t, "--port", "0", "--tls-port", "PORT", "--tls-cert-file", file, "--tls-key-file", file, "--tls-ca-cert-file", file)
	url := "rediss://" + server.Addr

	_, err := Connect(t.Context(), Server{URL: url, Cert: cert, Key: key})
	wantError(t, err, "certificate")

	c, err := Connect(t.Context(), Server{URL: url, CA: cert, Cert: cert, Key: key})
	must(t, err)
	defer c.Close()
	publish(t, c, byID("t"), numbered(1, "a"))
	wantJSON(t, c, "t", Key{0}, `{"mark":"a"}`)
}
