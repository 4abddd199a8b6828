def voyelles(ch):
    return len([x for x in ch if x in "aeiou"])


ch = ""
while len(ch) < 2 or len(ch) > 12 or not ch.isalpha():
    ch = input("Donner un mot : ")
print("voyelles:", voyelles(ch))
