from numpy import array
G = array([[str]*11]*11)
N = array([[str]*11]*11)

def binaire(ch):
    k = 0
    while k < len(ch) and "0" <= ch[k] <= "1":
        k = k+1
    return k == len(ch)

def remplir(G,l,c):
    for i in range(1,l+1):
        ch = input("Ligne n°"+str(i)+" : ")
        while not(len(ch)==c and binaire(ch)):
            ch = input("Répétez la ligne n°"+str(i)+" : ")
        for j in range(1,c+1):
            G[i,j] = ch[j-1]

def voisins(G,l,c,i,j):
    ch = ""
    for a in range(i-1,i+2):
        for b in range(j-1,j+2):
            if 1<=a<=l and 1<=b<=c and (a!=i or b!=j):
                ch = ch+G[a,b]
    return ch.count("1")

def génération(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            état = G[i,j]+str(voisins(G,l,c,i,j))
            if état in ["12","13","03"]:
                N[i,j] = "1"
            else:
                N[i,j] = "0"

def afficher(G,l,c):
    for i in range(1,l+1):
        ch = ""
        for j in range(1,c+1):
            ch = ch+G[i,j]
        print(ch.replace("1","#").replace("0","."))

def lire(a,b,msg):
    x = a-1
    while x<a or x>b:
        x = int(input(msg))
    return x

l = lire(3,10,"l = ")
c = lire(3,10,"c = ")
remplir(G,l,c)
for k in range(lire(1,10,"Générations = ")):
    génération(G,l,c,N)
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i,j] = N[i,j]
afficher(G,l,c)
nb = 0
for i in range(1,l+1):
    for j in range(1,c+1):
        nb = nb+int(G[i,j])
print("vivantes:",nb)
input("Appuyez sur Entrée...")
