def binaire(ch):
    i=0
    while i<len(ch) and ch[i] in "01":
        i=i+1
    return i==len(ch)

def Remplir(G,l,c):
    for i in range(l):
        ch=""
        while len(ch)!=c or not binaire(ch):
            ch=input("Tapez les "+str(c)+" chiffres de la ligne "+str(i+1)+" : ")
        G[i]=ch

def Voisins(G,l,c,i,j):
    d=j-1
    if d<0:
        d=0
    ch=G[i][d:j]+G[i][j+1:j+2]
    if i>0:
        ch=ch+G[i-1][d:j+2]
    if i<l-1:
        ch=ch+G[i+1][d:j+2]
    return ch.count("1")

def Generation(G,l,c,N):
    for i in range(l):
        ch=""
        for j in range(c):
            n=Voisins(G,l,c,i,j)
            if n==3 or (n==2 and G[i][j]=="1"):
                ch=ch+"1"
            else:
                ch=ch+"0"
        N[i]=ch

def Afficher(G,l,c):
    for i in range(l):
        print(G[i].translate(str.maketrans("01",".#")))

l=int(input("Lignes : "))
while not 2<l<11: l=int(input("Lignes : "))
c=int(input("Colonnes : "))
while not 2<c<11: c=int(input("Colonnes : "))
G=[""]*l
N=[""]*l
Remplir(G,l,c)
g=int(input("Generations : "))
while not 0<g<11: g=int(input("Generations : "))
for k in range(g):
    Generation(G,l,c,N)
    G=N[:]
Afficher(G,l,c)
print("Vivantes :","".join(G).count("1"))
