from numpy import array

# la case (i,j) est rangee a la position i*c+j
def Remplir(G,l,c):
    for p in range(l*c):
        G[p]=int(input("case "+str(p+1)+" sur "+str(l*c)+" : "))
        while not(0<=G[p]<=1):
            G[p]=int(input("case "+str(p+1)+" sur "+str(l*c)+" : "))

def Voisins(G,l,c,i,j):
    n=0
    for p in range(l*c):
        if p!=i*c+j and abs(p//c-i)<=1 and abs(p%c-j)<=1:
            n=n+G[p]
    return n

def Generation(G,l,c,N):
    for p in range(l*c):
        n=Voisins(G,l,c,p//c,p%c)
        if n==3 or n==2 and G[p]==1:
            N[p]=1
        else:
            N[p]=0

def Afficher(G,l,c):
    ch=""
    for p in range(l*c):
        if G[p]==1:
            ch=ch+"#"
        else:
            ch=ch+"."
    while ch!="":
        print(ch[:c])
        ch=ch[c:]

def Lire(a,b,nom):
    n=int(input(nom+" : "))
    while not(a<=n<=b):
        n=int(input(nom+" : "))
    return n

G=array([0]*100)
N=array([0]*100)
l=Lire(3,10,"l")
c=Lire(3,10,"c")
Remplir(G,l,c)
g=Lire(1,10,"g")
for i in range(g):
    Generation(G,l,c,N)
    for p in range(l*c):
        G[p]=N[p]
Afficher(G,l,c)
print("Vivantes :",sum(G))
