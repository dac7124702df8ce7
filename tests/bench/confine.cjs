// Preloaded into other people's programs. TLS, http and fetch all connect through here, so only the mocks that
// MOCK_HOST lists are reachable.
const { Socket } = require('node:net');

const { connect } = Socket.prototype;
const mocks = (process.env.MOCK_HOST ?? '').split(',');

Socket.prototype.connect = function (...args) {
  const [target] = args.flat();
  if (mocks.includes(`${target?.host}:${target?.port}`) && !target.path) {
    return connect.apply(this, args);
  }
  throw new Error('This program may connect to its mock alone.');
};
