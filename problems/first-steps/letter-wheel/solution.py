k = int(input())
code = ""
for letter in input():
    place = (ord(letter) - ord("a") + k) % 26
    code += chr(ord("a") + place)
print(code)
