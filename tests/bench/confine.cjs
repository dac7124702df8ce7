// Preloaded into every contender. TLS, http and fetch all connect through here, so only the mock is reachable.
const { Socket } = require('node:net');

const { connect } = Socket.prototype;

Socket.prototype.connect = function (...args) {
  const [target] = args.flat();
  if (`${target?.host}:${target?.port}` === process.env.MOCK_HOST && !target.path) {
    return connect.apply(this, args);
  }
  throw new Error('The benchmark allows connections to its mock alone.');
};
