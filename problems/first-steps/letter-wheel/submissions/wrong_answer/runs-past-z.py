k = int(input())
code = ""
for letter in input():
    code += chr(ord(letter) + k)
print(code)
