// An MCP server that needs a sign-in, and its authorization server. That knows one client, with one redirect URI.
// It prints its port, and then a line of JSON for each attempt to sign in. With `iss`, it supports RFC 9207.
import { createServer } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { answer } from '../../../fixtures/mcp-plugin/server/answer.mjs';

const [clientId, registered, feature] = process.argv.slice(2);
const isRegistered = (params) => params.get('client_id') === clientId && params.get('redirect_uri') === registered;

const server = createServer(async (request, response) => {
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const { pathname, searchParams } = new URL(request.url, issuer);
  const send = (value) => response.setHeader('content-type', 'application/json').end(JSON.stringify(value));
  const refuse = () => {
    console.log(JSON.stringify({ refused: searchParams.get('redirect_uri') }));
    response.writeHead(400).end();
  };

  if (pathname.startsWith('/.well-known/oauth-protected-resource')) {
    return send({ resource: `${issuer}/mcp`, authorization_servers: [issuer] });
  }
  if (pathname === '/.well-known/oauth-authorization-server') {
    return send({
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      response_types_supported: ['code'],
      code_challenge_methods_supported: ['S256'],
      token_endpoint_auth_methods_supported: ['none'],
      authorization_response_iss_parameter_supported: feature === 'iss',
    });
  }
  if (pathname === '/authorize') {
    if (!isRegistered(searchParams)) return refuse();
    const reply = { code: 'code', state: searchParams.get('state'), ...(feature === 'iss' && { iss: issuer }) };
    return response.writeHead(302, { location: `${registered}?${new URLSearchParams(reply)}` }).end();
  }
  if (pathname === '/token') {
    if (!isRegistered(new URLSearchParams(await text(request)))) return refuse();
    console.log(JSON.stringify({ accepted: registered }));
    return send({ access_token: 'token', token_type: 'Bearer', expires_in: 3600 });
  }
  if (pathname !== '/mcp') return response.writeHead(404).end();
  if (request.headers.authorization !== 'Bearer token') {
    const challenge = `Bearer resource_metadata="${issuer}/.well-known/oauth-protected-resource"`;
    return response.writeHead(401, { 'www-authenticate': challenge }).end();
  }
  if (request.method !== 'POST') return response.writeHead(405).end();
  const reply = answer(await json(request), 'whoami', () => 'signed in');
  return reply ? send(JSON.parse(reply)) : response.writeHead(202).end();
});
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
