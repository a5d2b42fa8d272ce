// Passes a loopback port on to a Unix socket, which reaches out of a network namespace. Prints the port.
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

const server = createServer((client) => pipeline(client, connect(process.argv[2]), client, () => {}));
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
process.stdin.on('end', () => process.exit()).resume();
