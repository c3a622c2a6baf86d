-- Drives the language server as a person in Neovim would, and prints what it answered as JSON.

local answers = {}
local client = vim.lsp.start_client({ cmd = { vim.env.SERVER, 'lsp' }, root_dir = vim.fn.getcwd() })

local function open(name)
  vim.cmd('hide edit ' .. name)
  vim.lsp.buf_attach_client(0, client)
  assert(vim.wait(30000, function() return #vim.lsp.get_active_clients() > 0 end), 'no server')
end

local function problems_once(count)
  assert(vim.wait(30000, function() return #vim.diagnostic.get(0) == count end), 'no diagnostics')
  return vim.tbl_map(function(d) return { d.lnum, d.col, d.end_col, d.message } end, vim.diagnostic.get(0))
end

local function set_line(number, text)
  vim.api.nvim_buf_set_lines(0, number - 1, number, true, { text })
end

-- Asks with the cursor at the end of the first match of `text`.
local function ask(method, text)
  vim.o.virtualedit = 'onemore'
  vim.fn.cursor(1, 1)
  assert(vim.fn.search('\\V' .. text .. '\\zs', 'c') > 0, text)
  local params = vim.lsp.util.make_position_params()
  return vim.lsp.buf_request_sync(0, 'textDocument/' .. method, params, 30000)[client].result
end

open('shapes.glsl')
set_line(2, 'float blob(vec3 p) { return lenght(p); }')
answers.in_include = problems_once(1)
set_line(2, 'float blob(vec3 p) { return length(p); }')
problems_once(0)

open('main.glsl')
set_line(5, '    /* 😀 */ c.x = iTiem;')
answers.typo = problems_once(1)
set_line(5, '    c.x = blob(p.xyx) + iTime + sdTorus(p.xyx, vec2(1.0, radius), ')
answers.own_hover = ask('hover', 'blo')
answers.uniform_hover = ask('hover', '+ iTi')
answers.signature = ask('signatureHelp', 'vec2(1.0, ')
answers.completion = ask('completion', '1.0, rad')
answers.own_definition = ask('definition', 'blo')
answers.local_definition = ask('definition', '1.0, rad')
answers.library_definition = ask('definition', 'sdTor')
answers.include_definition = ask('definition', '"sha')

open('other.wgsl')
set_line(1, '#include <sd')
answers.modules = ask('completion', '<sd')
set_line(1, '#include <sdf>')
set_line(2, 'fn mainImage(p: vec2f) -> vec4f { return vec4f(sdCircle(p, raduis)); }')
answers.wgsl_hover = ask('hover', 'sdCir')
assert(vim.wait(30000, function()
  local first = vim.diagnostic.get(0)[1]
  return first and first.lnum == 1
end), 'no WGSL diagnostics')
answers.wgsl_typo = problems_once(1)

io.stdout:write(vim.fn.json_encode(answers))
