#!/usr/bin/env node
import '../dist/cli/askconv.js';
