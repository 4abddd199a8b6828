from numpy import array
def saisir():
    l=int(input("l= "))
    while not 3<=l<=10:
        l=int(input("l= "))
    c=int(input("c= "))
    while not 3<=c<=10:
        c=int(input("c= "))
    return l,c
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("G["+str(i)+","+str(j)+"]= "))
            while G[i,j]!=0 and G[i,j]!=1:
                G[i,j]=int(input("G["+str(i)+","+str(j)+"]= "))
def voisins(G,l,c,i,j):
    s=0
    for a in range(i-1,i+2):
        for b in range(j-1,j+2):
            if a in range(l) and b in range(c):
                s=s+G[a,b]
    return s-G[i,j]
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            if voisins(G,l,c,i,j)==3:
                N[i,j]=1
            elif voisins(G,l,c,i,j)==2:
                N[i,j]=G[i,j]
            else:
                N[i,j]=0
def transfert(N,G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=N[i,j]
def afficher(G,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            if G[i,j]==0:
                ch=ch+"."
            else:
                ch=ch+"#"
        print(ch)
def compter(G,l,c):
    nb=0
    for i in range(l):
        for j in range(c):
            nb=nb+G[i,j]
    return nb
#pp
l,c=saisir()
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
g=0
while not 1<=g<=10:
    g=int(input("g= "))
for k in range(g):
    generation(G,l,c,N)
    transfert(N,G,l,c)
afficher(G,l,c)
print("Vivantes :",compter(G,l,c))
