package tls

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/plover-js/plover/go/loop"
)

// A session is one end of a TLS connection. It is its own net.Conn, over two buffers.
type session struct {
	mu       sync.Mutex
	isServer bool
	conn     *tls.Conn
	// handshake is nil once it is over, and pause with it.
	handshake *loop.Steps
	pause     func() bool
	config    *tls.Config
	held      *credentials
	roots     *x509.CertPool
	resumable *tls.ClientSessionState

	input, output bytes.Buffer
	// news is what the next receive reports.
	news progress
}

// progress is what some received records have led to.
type progress struct {
	// Output must be sent to the peer.
	Output []byte `json:"output"`
	Data   []byte `json:"data"`
	// Hello asks a server to configure the session, and then to call receive again.
	Hello       *hello       `json:"hello"`
	Established *established `json:"established"`
	Sessions    [][]byte     `json:"sessions"`
	KeyLog      []string     `json:"keyLog"`
	Ended       bool         `json:"ended"`
	Failure     *loop.Error  `json:"failure"`
}

type hello struct {
	ServerName string   `json:"serverName"`
	Protocols  []string `json:"protocols"`
}

type established struct {
	Version      string   `json:"version"`
	Cipher       string   `json:"cipher"`
	StandardName string   `json:"standardName"`
	Curve        uint16   `json:"curve"`
	Protocol     string   `json:"protocol"`
	Resumed      bool     `json:"resumed"`
	Chain        [][]byte `json:"chain"`
	// Distrust says why the chain is not to be trusted. Names are not checked here.
	Distrust *loop.Error `json:"distrust"`
}

// wire is the session as crypto/tls sees it.
type wire struct{ *session }

// errStarved is temporary, which lets a tls.Conn read on afterwards.
type errStarved struct{}

func (errStarved) Error() string   { return "no more records for now" }
func (errStarved) Timeout() bool   { return true }
func (errStarved) Temporary() bool { return true }

func (w wire) Read(p []byte) (int, error) {
	for w.input.Len() == 0 {
		if w.pause == nil {
			return 0, errStarved{}
		}
		if !w.pause() {
			return 0, net.ErrClosed
		}
	}
	return w.input.Read(p)
}

func (w wire) Write(p []byte) (int, error)    { return w.output.Write(p) }
func (wire) Close() error                     { return nil }
func (wire) LocalAddr() net.Addr              { return new(net.TCPAddr) }
func (wire) RemoteAddr() net.Addr             { return new(net.TCPAddr) }
func (wire) SetDeadline(time.Time) error      { return nil }
func (wire) SetReadDeadline(time.Time) error  { return nil }
func (wire) SetWriteDeadline(time.Time) error { return nil }

type keyLog struct{ *session }

func (k keyLog) Write(line []byte) (int, error) {
	k.news.KeyLog = append(k.news.KeyLog, string(line))
	return len(line), nil
}

// tickets is a cache of one session, which the script gives and is given as bytes.
type tickets struct{ *session }

func (t tickets) Get(string) (*tls.ClientSessionState, bool) { return t.resumable, t.resumable != nil }

func (t tickets) Put(_ string, resumable *tls.ClientSessionState) {
	ticket, state, err := resumable.ResumptionState()
	if err != nil || state == nil {
		return
	}
	if encoded, err := state.Bytes(); err == nil {
		t.news.Sessions = append(t.news.Sessions, append(append(binary.BigEndian.AppendUint32(nil, uint32(len(ticket))), ticket...), encoded...))
	}
}

// parseSession gives nil for what Put has not made, and then the handshake is a full one.
func parseSession(data []byte) *tls.ClientSessionState {
	if len(data) < 4 || uint64(binary.BigEndian.Uint32(data)) > uint64(len(data)-4) {
		return nil
	}
	end := 4 + binary.BigEndian.Uint32(data)
	state, err := tls.ParseSessionState(bytes.Clone(data[end:]))
	if err != nil {
		return nil
	}
	resumable, _ := tls.NewResumptionState(bytes.Clone(data[4:end]), state)
	return resumable
}

// Close ends a handshake that is under way.
func (s *session) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.handshake != nil {
		s.handshake.Stop()
	}
	return nil
}

func (s *session) shakeHands(pause func() bool) error {
	s.pause = pause
	if !s.isServer {
		if s.config == nil {
			return net.ErrClosed
		}
		s.conn = tls.Client(wire{s}, s.config)
		return s.conn.Handshake()
	}
	s.conn = tls.Server(wire{s}, &tls.Config{GetConfigForClient: func(info *tls.ClientHelloInfo) (*tls.Config, error) {
		valid := func(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }
		s.news.Hello = &hello{ServerName: valid(info.ServerName)}
		for _, protocol := range info.SupportedProtos {
			s.news.Hello.Protocols = append(s.news.Hello.Protocols, valid(protocol))
		}
		for s.config == nil {
			if !pause() {
				return nil, net.ErrClosed
			}
		}
		return s.config, nil
	}})
	return s.conn.Handshake()
}

func (s *session) advance() error {
	if s.handshake != nil {
		if done, err := s.handshake.Resume(); !done || err != nil {
			return err
		}
		s.handshake, s.pause = nil, nil
		state := s.conn.ConnectionState()
		chain, distrust := verify(state.PeerCertificates, s.held, s.roots, s.isServer)
		s.news.Established = &established{
			Version: strings.TrimSuffix(strings.Replace(tls.VersionName(state.Version), " ", "v", 1), ".0"),
			Cipher:  opensslName(state.CipherSuite), StandardName: tls.CipherSuiteName(state.CipherSuite), Curve: uint16(state.CurveID),
			Protocol: state.NegotiatedProtocol, Resumed: state.DidResume, Chain: chain, Distrust: distrust,
		}
	}
	data := bytes.NewBuffer(make([]byte, 0, s.input.Len()+bytes.MinRead))
	_, err := data.ReadFrom(s.conn)
	s.news.Data, s.news.Ended = data.Bytes(), err == nil
	if errors.Is(err, errStarved{}) {
		return nil
	}
	return err
}

func (s *session) takeOutput() []byte {
	output := s.output.Bytes()
	s.output = bytes.Buffer{}
	return output
}

// withSession makes an operation's function from one that has the session to itself.
func withSession[In interface{ handle() loop.Handle }, Out any](f func(*loop.Call, *session, In) (Out, error)) func(*loop.Call, In) (Out, error) {
	return func(c *loop.Call, in In) (out Out, err error) {
		s, err := loop.Resource[*session](c, in.handle())
		if err != nil {
			return out, err
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		return f(c, s, in)
	}
}

type openIn struct {
	IsServer bool `json:"isServer"`
}

var openOp = loop.Query("tls.open", func(c *loop.Call, in openIn) (loop.Handle, error) {
	s := &session{isServer: in.IsServer}
	s.handshake = loop.NewSteps(s.shakeHands)
	return c.Keep(s)
})

type configureIn struct {
	Session  loop.Handle `json:"session"`
	Settings settings    `json:"settings"`
	// held is no part of a journal, which so has no private key. A replay has no need of it.
	held *credentials
}

func (in configureIn) handle() loop.Handle { return in.Session }

var configureOp = loop.Query("tls.configure", withSession(func(c *loop.Call, s *session, in configureIn) (struct{}, error) {
	base := c.Config().TLS
	if s.held = in.held; base != nil {
		s.roots = base.RootCAs
	}
	if s.isServer {
		s.config = in.Settings.serverConfig(in.held)
	} else {
		s.config = in.Settings.clientConfig(base, in.held)
		s.config.ClientSessionCache, s.resumable = tickets{s}, parseSession(in.Settings.Session)
	}
	if in.Settings.LogKeys {
		s.config.KeyLogWriter = keyLog{s}
	}
	return struct{}{}, nil
}))

type transferIn struct {
	Session loop.Handle `json:"session"`
	Data    []byte      `json:"data"`
	// Last has seal say that nothing will follow.
	Last bool `json:"last"`
}

func (in transferIn) handle() loop.Handle { return in.Session }

var receiveOp = loop.Query("tls.receive", withSession(func(_ *loop.Call, s *session, in transferIn) (progress, error) {
	s.input.Write(in.Data)
	err := s.advance()
	news := s.news
	news.Output, news.Failure, s.news = s.takeOutput(), describeFailure(err), progress{}
	return news, nil
}))

var errNotEstablished = &loop.Error{Code: "ERR_TLS_INVALID_STATE", Message: "TLS socket connection must be securely established"}

var sealOp = loop.Query("tls.seal", withSession(func(_ *loop.Call, s *session, in transferIn) ([]byte, error) {
	if s.handshake != nil {
		return nil, errNotEstablished
	}
	s.output.Grow(len(in.Data) + len(in.Data)/32 + 64)
	_, err := s.conn.Write(in.Data)
	if err == nil && in.Last {
		err = s.conn.CloseWrite()
	}
	if err != nil {
		return nil, describeFailure(err)
	}
	return s.takeOutput(), nil
}))

type exportIn struct {
	Session loop.Handle `json:"session"`
	Length  int         `json:"length"`
	Label   string      `json:"label"`
	Context []byte      `json:"context"`
}

func (in exportIn) handle() loop.Handle { return in.Session }

var exportOp = loop.Query("tls.export", withSession(func(_ *loop.Call, s *session, in exportIn) ([]byte, error) {
	if s.handshake != nil {
		return nil, errNotEstablished
	}
	// These are the bounds of TLS 1.3's key derivation with SHA-256.
	if in.Length < 0 || in.Length > 255*32 || len(in.Label) > 249 {
		return nil, &loop.Error{Code: "ERR_OUT_OF_RANGE", Message: "The length must be at most 8160, and that of the label at most 249"}
	}
	state := s.conn.ConnectionState()
	return state.ExportKeyingMaterial(in.Label, in.Context, in.Length)
}))

// failureCodes give OpenSSL's codes, which programs test for, to the failures that crypto/tls has only words for.
var failureCodes = []struct{ words, code string }{
	{"remote error: tls: handshake failure", "SSL/TLS_ALERT_HANDSHAKE_FAILURE"},
	{"remote error: tls: protocol version", "TLSV1_ALERT_PROTOCOL_VERSION"},
	{"remote error: tls: certificate required", "TLSV13_ALERT_CERTIFICATE_REQUIRED"},
	{"remote error: tls: no application protocol", "TLSV1_ALERT_NO_APPLICATION_PROTOCOL"},
	{"remote error: tls: unknown certificate authority", "TLSV1_ALERT_UNKNOWN_CA"},
	{"remote error: tls: bad certificate", "SSL/TLS_ALERT_BAD_CERTIFICATE"},
	{"remote error: tls: unrecognized name", "TLSV1_UNRECOGNIZED_NAME"},
	{"remote error: tls: internal error", "TLSV1_ALERT_INTERNAL_ERROR"},
	{"unsupported versions", "UNSUPPORTED_PROTOCOL"},
	{"unsupported protocol version", "UNSUPPORTED_PROTOCOL"},
	{"no supported versions", "NO_PROTOCOLS_AVAILABLE"},
	{"no cipher suite", "NO_SHARED_CIPHER"},
	{"no certificates configured", "NO_SHARED_CIPHER"},
	{"didn't provide a certificate", "PEER_DID_NOT_RETURN_A_CERTIFICATE"},
	{"unsupported application protocols", "NO_APPLICATION_PROTOCOL"},
	{"bad record MAC", "DECRYPTION_FAILED_OR_BAD_RECORD_MAC"},
}

func describeFailure(err error) *loop.Error {
	if err == nil || err == io.EOF {
		return nil
	}
	code := "PROTOCOL_ERROR"
	if header, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		if code = "WRONG_VERSION_NUMBER"; strings.Contains("GET /|POST |HEAD |PUT /", string(header.RecordHeader[:])) {
			code = "HTTP_REQUEST"
		}
	}
	for _, known := range failureCodes {
		if strings.Contains(err.Error(), known.words) {
			code = known.code
			break
		}
	}
	reason := strings.ToLower(strings.ReplaceAll(code, "_", " "))
	return &loop.Error{Code: "ERR_SSL_" + code, Message: reason + " (" + strings.ToValidUTF8(err.Error(), "\uFFFD") + ")"}
}
