module.exports = (object, key, value) => Object.defineProperty(object, key, { value });
