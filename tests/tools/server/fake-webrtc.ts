// Just enough of WebRTC, in memory, for PeerJS and the transport to run in Node.

function fire(target, type, fields = {}) {
  const event = Object.assign(new Event(type), fields);
  target.dispatchEvent(event);
  target[`on${type}`]?.(event);
}

export class FakeChannel extends EventTarget {
  readyState = "connecting";
  bufferedAmount = 0;
  sent = [];

  send(bytes) {
    const copy = bytes.slice();
    this.sent.push(copy);
    queueMicrotask(() => this.other?.arrive(copy.buffer));
  }

  arrive(data) {
    fire(this, "message", { data });
  }

  become(readyState) {
    this.readyState = readyState;
    fire(this, readyState === "closed" ? "close" : readyState);
  }

  close() {}
}

export class FakePeerConnection extends EventTarget {
  static all = [];
  /** While false, offers are answered but no path is ever found. */
  static findsPath = true;
  channels = new Map();
  stats = [];

  constructor(config) {
    super();
    this.config = structuredClone(config);
    this.sdp = String(FakePeerConnection.all.push(this) - 1);
  }

  createDataChannel(_label, { id }) {
    this.channels.set(id, new FakeChannel());
    return this.channels.get(id);
  }

  createOffer = async () => ({ type: "offer", sdp: this.sdp });
  createAnswer = async () => ({ type: "answer", sdp: this.sdp });
  addIceCandidate = async () => {};
  getStats = async () => new Map(this.stats.map((entry) => [entry.id, entry]));

  async setLocalDescription() {
    setTimeout(() => fire(this, "icecandidate", { candidate: { candidate: "host" } }));
  }

  async setRemoteDescription(description) {
    this.remoteDescription = description;
    if (description.type !== "answer" || !FakePeerConnection.findsPath) return;
    for (const [id, theirs] of FakePeerConnection.all[description.sdp].channels) {
      const ours = this.channels.get(id);
      [ours.other, theirs.other] = [theirs, ours];
      for (const channel of [ours, theirs]) channel.become("open");
    }
  }

  fail() {
    this.connectionState = "failed";
    fire(this, "connectionstatechange");
  }

  close() {
    this.signalingState = "closed";
    for (const channel of this.channels.values()) {
      channel.readyState = "closed";
      setTimeout(() => channel.other?.become("closed"));
    }
  }
}
