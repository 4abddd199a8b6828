from numpy import array
def dimensions():
    global l,c
    l=c=0
    while not 3<=l<=10: l=int(input("Lignes: "))
    while not 3<=c<=10: c=int(input("Colonnes: "))
def verif(ch):
    for x in ch:
        if x not in "01":
            return False
    return len(ch)==c
def remplir(G,l,c):
    for i in range(l):
        ch=input("Ligne: ")
        while verif(ch)==False:
            ch=input("Ligne: ")
        for j in range(c):
            G[i,j]=int(ch[j])
def voisins(G,l,c,i,j):
    s=0
    for a in range(l):
        for b in range(c):
            if abs(a-i)+abs(b-j)==1:
                s=s+G[a,b]
    return s
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            s=voisins(G,l,c,i,j)
            N[i,j]=int(s==3 or s*G[i,j]==2)
def afficher(G,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            ch+="#" if G[i,j] else "."
        print(ch)
G=array([[int]*25]*25)
N=array([[int]*25]*25)
dimensions()
remplir(G,l,c)
g=0
while not 1<=g<=10: g=int(input("g: "))
for k in range(g):
    generation(G,l,c,N)
    G[:l,:c]=N[:l,:c]
afficher(G,l,c)
print("Vivantes :",G[:l,:c].sum())
