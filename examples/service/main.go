// Command service is an online service on the features that
// ../features/redis.json publishes. It builds without cgo.
//
//	REDIS_URL=redis://127.0.0.1:6379 go run ./examples/service
//	curl -A 'iPhone Mobile' '127.0.0.1:8080/users/42?tags=Shoes,Garden'
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"log"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/store"
)

// features are the columns of the job that this service uses.
type features struct {
	Visits     int64    `json:"visits"`
	CentsSpent *int64   `json:"centsSpent"` // nil for a user who bought nothing
	LastDevice string   `json:"lastDevice"`
	TopTags    []string `json:"topTags"`
}

// signals are what a ranking model would take: the stored features, and how
// the request compares with them.
type signals struct {
	features
	SameDevice bool `json:"sameDevice"`
	TagMatches int  `json:"tagMatches"`
}

func newHandler(client *store.Client) http.Handler {
	users := store.NewReader[features](client, "user_features")
	mux := http.NewServeMux()
	mux.HandleFunc("GET /users/{id}", func(w http.ResponseWriter, r *http.Request) {
		user, found, err := users.Get(r.Context(), r.PathValue("id"))
		switch {
		case errors.Is(err, store.ErrBadKey):
			http.Error(w, "a user id is a number", http.StatusBadRequest)
		case err != nil:
			log.Print(err)
			http.Error(w, "features are unavailable", http.StatusServiceUnavailable)
		case !found:
			http.Error(w, "no such user", http.StatusNotFound)
		default:
			w.Header().Set("Content-Type", "application/json")
			if err := json.NewEncoder(w).Encode(compare(user, r)); err != nil {
				log.Print(err)
			}
		}
	})
	return mux
}

// compare calls the very functions that the job's SQL called, so a device or a
// tag means the same here as in the stored features.
func compare(user features, r *http.Request) signals {
	s := signals{features: user, SameDevice: generated.DeviceClass(r.UserAgent()) == user.LastDevice}
	for _, tag := range generated.CleanTags(r.URL.Query().Get("tags")) {
		if slices.Contains(user.TopTags, tag) {
			s.TagMatches++
		}
	}
	return s
}

func main() {
	address := flag.String("listen", "127.0.0.1:8080", "the address to serve on")
	flag.Parse()
	client, err := store.Connect(context.Background(), store.Server{URL: os.Getenv("REDIS_URL")})
	if err != nil {
		log.Fatalf("REDIS_URL: %v", err)
	}
	server := http.Server{Addr: *address, Handler: newHandler(client), ReadHeaderTimeout: 5 * time.Second}
	log.Printf("serving on %s", *address)
	log.Fatal(server.ListenAndServe())
}
