package compact

// The page can write files and run the program, so only its own user may reach it.
// The server listens on loopback. It refuses another Host, as a rebound DNS name
// would send; another Origin, as any other site's page would; and a request that
// lacks the token in the address that it printed.

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"
)

//go:embed page
var page embed.FS

// A Server offers the page of a session.
type Server struct {
	session  *Session
	listener net.Listener
	token    string
	quit     chan struct{}
}

// Listen opens a port on the loopback interface; 0 takes any that is free.
func (s *Session) Listen(port int) (*Server, error) {
	listener, err := net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, err
	}
	return &Server{session: s, listener: listener, token: rand.Text(), quit: make(chan struct{}, 1)}, nil
}

// URL returns the address of the page. It holds the token, so it is a secret.
func (s *Server) URL() string { return fmt.Sprintf("http://%v/%s/", s.listener.Addr(), s.token) }

// Serve answers requests until ctx ends or the page says quit.
func (s *Server) Serve(ctx context.Context) error {
	const patience = 10 * time.Second
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	server := &http.Server{Handler: s.guard(s.routes()), ReadHeaderTimeout: patience, BaseContext: func(net.Listener) context.Context { return ctx }}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	case <-s.quit:
	}
	return server.Close()
}

func (s *Server) isOwn(host string) bool {
	_, port, _ := net.SplitHostPort(s.listener.Addr().String())
	return host == "127.0.0.1:"+port || host == "localhost:"+port
}

func (s *Server) guard(next http.Handler) http.Handler {
	next = http.StripPrefix("/"+s.token, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		token, _, isFolder := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch origin := r.Header.Get("Origin"); {
		case !s.isOwn(r.Host):
			http.Error(w, "foreign host", http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host:
			http.Error(w, "foreign origin", http.StatusForbidden)
		case !isFolder || subtle.ConstantTimeCompare([]byte(token), []byte(s.token)) != 1:
			http.Error(w, "open the whole address that weft compact printed", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// An exchange is the answer to a command from the page. View is left out if it is as it was.
type exchange struct {
	Reply
	Error string `json:"error,omitempty"`
	View  *view  `json:"view,omitempty"`
}

type completion struct {
	Line    string   `json:"line"`
	Choices []string `json:"choices"`
}

func (s *Server) routes() http.Handler {
	mux, session := http.NewServeMux(), s.session
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, page, "page/index.html") })
	mux.HandleFunc("GET /{asset}", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, page, "page/"+r.PathValue("asset"))
	})
	mux.HandleFunc("GET /view", answering(session, func(*http.Request) (*view, error) { return session.view(), nil }))
	mux.HandleFunc("GET /dependences", answering(session, func(r *http.Request) ([]dependenceView, error) {
		return session.viewDependences(r.FormValue("op"))
	}))
	mux.HandleFunc("GET /source", answering(session, func(r *http.Request) ([]string, error) { return session.source(r.FormValue("file")) }))
	mux.HandleFunc("GET /complete", answering(session, func(r *http.Request) (c completion, _ error) {
		c.Line, c.Choices = session.complete(r.FormValue("line"))
		return c, nil
	}))
	mux.HandleFunc("POST /command", s.command)
	return mux
}

func (s *Server) command(w http.ResponseWriter, r *http.Request) {
	line, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxLine))
	if err != nil {
		http.Error(w, fmt.Sprintf("a command has at most %d bytes", maxLine), http.StatusRequestEntityTooLarge)
		return
	}
	var e exchange
	answering(s.session, func(r *http.Request) (*exchange, error) {
		if e.Reply, err = s.session.do(r.Context(), string(line)); err != nil {
			e.Error = err.Error()
		} else if e.Changed {
			e.View = s.session.view()
		}
		return &e, nil
	})(w, r)
	if e.Quit && !errors.Is(http.NewResponseController(w).Flush(), http.ErrNotSupported) {
		select {
		case s.quit <- struct{}{}:
		default:
		}
	}
}

// answering makes a handler that replies in JSON, and has the session to itself meanwhile.
func answering[T any](s *Session, answer func(*http.Request) (T, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := func() ([]byte, error) {
			s.mu.Lock()
			defer s.mu.Unlock()
			value, err := answer(r)
			if err != nil {
				return nil, err
			}
			return json.Marshal(value)
		}()
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		_, _ = w.Write(body) // the page has gone
	}
}
